require_relative "run"

# Named in SPEC_OPTS.
class PawlFormatter
  STATUSES = { passed: "passed", failed: "failed", pending: "skipped" }.freeze
  RSpec::Core::Formatters.register self, :start, :message, :stop

  def initialize(_output); end

  def start(notification)
    @expected = notification.count
  end

  def message(notification)
    text = notification.message.scrub.strip
    return unless text.match?(/\A(An error occurred|While loading .* a `raise SyntaxError`)/)

    file = text[/loading (\S.*?)(\.$| a `raise)/, 1]
    Pawl.record(loadError: file ? [] : [text.lines.first.strip], file: file && File.expand_path(file), message: text)
  end

  def stop(notification)
    finished = notification.examples.select { |example| example.execution_result.status }
    in_file_order = finished.sort_by { |example| example.metadata[:scoped_id].split(":").map(&:to_i) }
    in_file_order.each { |example| report(example) }
    Pawl.record_loaded(RSpec.configuration.loaded_spec_files.to_a)
    Pawl.record(end: true) if finished.size >= @expected.to_i || RSpec.world.non_example_failure
  end

  private

  def report(example)
    error = example.execution_result.exception
    # An example without a description is named after its matcher, or else its line, and both change.
    title = example.metadata[:description_args].empty? ? "example" : example.description
    # An object's address, as in #<Thing:0x01>, changes too.
    groups = example.example_group.parent_groups.reverse.map { |group| group.description.gsub(/:0x\h+/, "") }
    Pawl.record(
      test: groups + [title],
      file: File.expand_path(example.metadata[:rerun_file_path]),
      status: error && !example.pawl_set_up ? "unloadable" : STATUSES.fetch(example.execution_result.status),
      message: error && "#{error.class}: #{error.message.scrub.strip}\n#{example.location}"
    )
  end

  Pawl.restore_environment
  Pawl.watch_loading
  Pawl.record(runner: "rspec", filters: true)
  Pawl.record(begin: true)

  # RSpec reports a failed `before` hook as the example's own failure.
  module SetUp
    attr_reader :pawl_set_up

    private

    def run_before_example
      super
      @pawl_set_up = true
    end
  end
  RSpec::Core::Example.prepend(SetUp)

  module Narrowing
    def files_to_run
      super.select { |file| Pawl.wanted?(file) }
    end

    def fail_fast
      false
    end
  end
  RSpec.configuration.singleton_class.prepend(Narrowing)
  RSpec.configuration.full_description = Regexp.new(Regexp.escape(Pawl::RUN[:name])) if Pawl::RUN[:name]
end
