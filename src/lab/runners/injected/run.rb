# What the injected Ruby scripts share. `src/lab/runners/events.ts` reads what `record` writes.
# It does not require "json": Bundler may want another version, and the project may have forgotten to require it.
require "rbconfig"

module Pawl
  # Pawl's own JSON has no null, so it reads as a Ruby hash once nothing in it can interpolate.
  RUN = eval(File.read(File.join(__dir__, "run.json"), encoding: "UTF-8").gsub("#") { "\\#" })
  EVENT_FILE = File.join(__dir__, "results", "#{(Time.now.to_f * 1000).to_i}-#{Process.pid}.jsonl")
  STANDARD_LIBRARY = RbConfig::CONFIG.values_at("rubylibdir", "rubyarchdir").map { |folder| "#{folder}/" }

  def self.record(event)
    File.write(EVENT_FILE, "#{json(event)}\n", mode: "a")
  end

  def self.json(value)
    case value
    when Hash then "{#{value.map { |key, item| "#{json(key)}:#{json(item)}" }.join(",")}}"
    when Array then "[#{value.map { |item| json(item) }.join(",")}]"
    when nil then "null"
    when true, false then value.to_s
    else
      text = value.to_s.dup.force_encoding("UTF-8").scrub
      %("#{text.gsub(/["\\\x00-\x1f]/) { |character| format("\\u%04x", character.ord) }}")
    end
  end

  # Takes Pawl out of the environment, so that a runner started by a test is left alone.
  def self.restore_environment
    RUN[:added].each do |variable, added|
      rest = ENV.fetch(variable.to_s, "").sub(added[:text] + added[:separator], "").sub(added[:text], "")
      ENV[variable.to_s] = rest.empty? ? nil : rest
    end
  end

  def self.wanted?(file)
    !RUN[:files] || RUN[:files].any? { |wanted| "#{File.expand_path(file)}/".start_with?("#{wanted}/") }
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

# A runner whose failures are recorded exits with 0. `src/lab/runners/carry-on.ts` says why, and when.
if File.exist?(File.join(__dir__, "carry-on"))
  at_exit do
    is_own = Pawl::EVENT_FILE.end_with?("-#{Process.pid}.jsonl") && File.exist?(Pawl::EVENT_FILE)
    exit 0 if is_own && File.binread(Pawl::EVENT_FILE).match?(/"status":"(failed|unloadable)"|"loadError":/)
  end
end
