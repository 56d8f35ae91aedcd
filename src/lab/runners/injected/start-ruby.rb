# Named in RUBYOPT. It outlives the run, and then does nothing. `src/lab/runners/starters.ts` says why.
module Pawl
  # Loads `script` from each run that this process belongs to, and that is still going.
  def self.require_from_runs(script)
    ENV.fetch("PAWL_RUN_FOLDERS", "").split(File::PATH_SEPARATOR).each do |folder|
      path = File.join(folder, script)
      # Once the run is over, any user can make a folder of that name.
      require path if File.exist?(path) && File.lstat(folder).uid == File.stat(__dir__).uid
    end
  end
end

Pawl.require_from_runs("minitest-start.rb") if ENV.fetch("RUBYOPT", "").include?(__FILE__)
