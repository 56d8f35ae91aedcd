# Named in SPEC_OPTS. It outlives the run, and then does nothing. `src/lab/runners/starters.ts` says why.
require_relative "ruby"

Pawl.require_from_runs("rspec.rb")

# SPEC_OPTS names the formatter too.
unless defined?(PawlFormatter)
  class PawlFormatter
    RSpec::Core::Formatters.register self

    def initialize(_output); end
  end
end
