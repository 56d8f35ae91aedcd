require "json"

# Named in SPEC_OPTS. `src/lab/runners/events.ts` reads what it records.
class PawlFormatter
  RUN = JSON.parse(File.read(File.join(__dir__, "run.json"), encoding: "UTF-8"))
  EVENT_FILE = File.join(__dir__, "results", "#{(Time.now.to_f * 1000).to_i}-#{Process.pid}.jsonl")
  STATUSES = { passed: "passed", failed: "failed", pending: "skipped" }.freeze
  RSpec::Core::Formatters.register self, :start, :message, :stop

  def self.record(event)
    File.write(EVENT_FILE, "#{JSON.generate(event)}\n", mode: "a")
  end

  def initialize(_output); end

  def start(notification)
    @expected = notification.count
  end

  def message(notification)
    text = notification.message.scrub.strip
    return unless text.match?(/\A(An error occurred|While loading .* a `raise SyntaxError`)/)

    file = text[/loading (\S.*?)(\.$| a `raise)/, 1]
    self.class.record(loadError: file ? [] : [text.lines.first.strip], file: file && File.expand_path(file), message: text)
  end

  def stop(notification)
    finished = notification.examples.select { |example| example.execution_result.status }
    finished.sort_by { |example| example.metadata[:scoped_id].split(":").map(&:to_i) }.each { |example| report(example) }
    self.class.record(end: true) if finished.size >= @expected.to_i || RSpec.world.non_example_failure
  end

  private

  def report(example)
    error = example.execution_result.exception
    # An example without a description is named after its matcher, or else its line, and both change.
    title = example.metadata[:description_args].empty? ? "example" : example.description
    self.class.record(
      test: example.example_group.parent_groups.reverse.map { |group| group.description.gsub(/:0x\h+/, "") } + [title],
      file: File.expand_path(example.metadata[:rerun_file_path]),
      status: STATUSES.fetch(example.execution_result.status),
      message: error && "#{error.class}: #{error.message.scrub.strip}\n#{example.location}"
    )
  end

  # A runner started by a test is left alone.
  RUN["added"].each do |variable, added|
    rest = ENV.fetch(variable, "").sub(added["text"] + added["separator"], "").sub(added["text"], "")
    ENV[variable] = rest.empty? ? nil : rest
  end
  record(runner: "rspec", filters: true)
  record(begin: true)

  module Narrowing
    def files_to_run
      return super unless RUN["files"]

      super.select { |file| RUN["files"].any? { |wanted| "#{File.expand_path(file)}/".start_with?("#{wanted}/") } }
    end

    def fail_fast
      false
    end
  end
  RSpec.configuration.singleton_class.prepend(Narrowing)
  RSpec.configuration.full_description = Regexp.new(Regexp.escape(RUN["name"])) if RUN["name"]
end
