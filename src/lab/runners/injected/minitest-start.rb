# Loaded into every Ruby process of a test command, to find the one that runs Minitest.
require_relative "run"

module Pawl
  def self.test_file?(path)
    File.expand_path(path).match?(%r{(_test|_spec|/test_[^/]*)\.rb\z}) && !path.match?(%r{/gems/[^/]+-\d|/ruby/\d})
  end

  # Minitest is not required from here, since Bundler may want another version of it.
  TracePoint.new(:end) do |point|
    next unless point.path.end_with?("/minitest.rb") && defined?(::Minitest) && point.self.equal?(::Minitest)

    point.disable
    # A daemon may come here when the run is over.
    require_relative "minitest" if File.exist?(__FILE__)
  end.enable

  def self.loads_tests?
    script = File.expand_path($PROGRAM_NAME)
    test_file?(script) || script.end_with?("/rake_test_loader.rb") || defined?(::Rails::Command::TestCommand) ||
      (defined?(::Minitest) && ::Minitest.class_variable_get(:@@installed_at_exit))
  end

  def self.record_load_error(error)
    places = [error.message.scrub, *error.backtrace].map { |line| line[/\A(.+?\.rb):\d+/, 1] }.compact
    file = places.map { |path| File.expand_path(path) }.find { |path| test_file?(path) }
    file ||= File.expand_path($PROGRAM_NAME) if test_file?($PROGRAM_NAME)
    record(runner: "minitest", filters: true)
    record(loadError: file ? [] : ["start-up"], file: file, message: "#{error.class}: #{error.message}")
  end

  # A file that fails to load ends the process before Minitest starts.
  owner = Process.pid
  at_exit do
    error = $!.is_a?(SystemExit) ? $!.cause : $!
    recorded_nothing = !File.exist?(EVENT_FILE) && Process.pid == owner
    is_error = error.is_a?(StandardError) || error.is_a?(ScriptError)
    record_load_error(error) if recorded_nothing && is_error && loads_tests? && File.exist?(__FILE__)
  end
end
