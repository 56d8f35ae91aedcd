# What the injected Ruby scripts share. `src/lab/runners/events.ts` reads what `record` writes.
require "json"
require "rbconfig"

module Pawl
  RUN = JSON.parse(File.read(File.join(__dir__, "run.json"), encoding: "UTF-8"))
  EVENT_FILE = File.join(__dir__, "results", "#{(Time.now.to_f * 1000).to_i}-#{Process.pid}.jsonl")
  STANDARD_LIBRARY = RbConfig::CONFIG.values_at("rubylibdir", "rubyarchdir").map { |folder| "#{folder}/" }

  def self.record(event)
    File.write(EVENT_FILE, "#{JSON.generate(event)}\n", mode: "a")
  end

  # Takes Pawl out of the environment, so that a runner started by a test is left alone.
  def self.release
    RUN["added"].each do |variable, added|
      rest = ENV.fetch(variable, "").sub(added["text"] + added["separator"], "").sub(added["text"], "")
      ENV[variable] = rest.empty? ? nil : rest
    end
  end

  def self.wanted?(file)
    !RUN["files"] || RUN["files"].any? { |wanted| "#{File.expand_path(file)}/".start_with?("#{wanted}/") }
  end

  # $LOADED_FEATURES leaves out what `load` reads, so each file is also noted as it is compiled.
  def self.watch_loading
    @compiled = []
    TracePoint.new(:script_compiled) do |point|
      @compiled << point.instruction_sequence.absolute_path unless point.eval_script
    end.enable
  end

  def self.record_loaded(test_files)
    paths = $LOADED_FEATURES + @compiled.compact + test_files
    record(loaded: paths.reject { |path| path.start_with?(*STANDARD_LIBRARY) })
  end
end
