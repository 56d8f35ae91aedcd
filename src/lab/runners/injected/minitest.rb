# Records the results of Minitest, which Rails also uses. Loaded by minitest-start.rb once Minitest itself has been.
module Pawl
  # Extends Minitest's own reporter, which stays when a plugin replaces the ones within it.
  module Listener
    def pawl_results
      @pawl_results ||= {}
    end

    def prerecord(suite, name)
      pawl_results[[suite.name, name]] ||= nil
      super
    end

    def record(result)
      pawl_results[[result.klass, result.name]] = result
      super
    end
  end

  module Run
    def run(*)
      # RSpec has the process, or a test is running Minitest itself.
      return super if File.exist?(EVENT_FILE)

      Pawl.start_minitest
      outcome = super
      Pawl.finish_minitest
      outcome
    end

    def init_plugins(options)
      options[:fail_fast] = false
      Pawl.listen(reporter)
      super
    end
  end
  ::Minitest.singleton_class.prepend(Run)

  module Narrowing
    def runnable_methods
      super.select do |method|
        file = Pawl.file_of(name, instance_method(method).source_location)
        Pawl.wanted?(file) && "#{name} #{method}".include?(RUN.fetch(:name, ""))
      end
    end
  end

  class << self
    def start_minitest
      restore_environment
      watch_loading
      record(runner: "minitest", filters: true)
      record(begin: true)
      # Minitest runs when the process exits, even if a test file made it exit.
      exit_place = $!.backtrace.to_a.first.to_s[/\A(.+?):\d+/, 1] if $!.is_a?(SystemExit)
      record(crash: "#{exit_place} called exit.") if exit_place && test_file?(exit_place)
      ::Minitest::Test.singleton_class.prepend(Narrowing) if RUN[:files] || RUN[:name]
    end

    def listen(reporter)
      @reporter ||= reporter.extend(Listener)
    end

    def finish_minitest
      results = @reporter.pawl_results
      results.compact.sort_by { |key, _| key.map(&:to_s) }.each { |_, result| report(result) }
      record(end: true) if results.values.all?
      # Rails runs tests side by side in other processes.
      in_this_process = ::Minitest.parallel_executor.is_a?(::Minitest::Parallel::Executor)
      record_loaded([File.expand_path($PROGRAM_NAME)]) if in_this_process
    end

    # A test that comes from a shared module belongs to the file of the class that includes it.
    def file_of(suite, location)
      file = File.expand_path(location.first)
      test_file?(file) ? file : File.expand_path(Object.const_source_location(suite)&.first || file)
    rescue NameError, TypeError
      file
    end

    private

    def report(result)
      failure = result.failures.find { |each| !each.is_a?(::Minitest::Skip) }
      record(
        # A spec is numbered by its place in the file.
        test: [result.klass, result.name.sub(/\Atest_\d{4}_/, "")],
        file: file_of(result.klass, result.source_location),
        status: status_of(result, failure),
        message: failure && "#{failure.error.class}: #{failure.error.message}\n#{failure.location}"
      )
    end

    def status_of(result, failure)
      return result.skipped? ? "skipped" : "passed" unless failure

      # The last frame before Minitest's own is in the method that Minitest called.
      called = failure.backtrace.to_a.take_while { |frame| !frame.include?("/minitest/test.rb:") }.last
      called.to_s.match?(/[`'#]((before_|after_)?setup|block in (\S+#)?before)'\z/) ? "unloadable" : "failed"
    end
  end
end
