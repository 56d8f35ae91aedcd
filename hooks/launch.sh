# Runs the hook named by $1. hooks.json sources this file, because a second shell would cost a millisecond a call.

# The mod answers the per-call hooks itself while its child lives. A nested client has another CLAUDE_PID.
case $1:${PAWL_STAND_DOWN:-} in
  guard-write:"$CLAUDE_PID":* | guard-bash:"$CLAUDE_PID":* | post-write:"$CLAUDE_PID":*)
    kill -0 "${PAWL_STAND_DOWN#*:}" 2>/dev/null && exit 0 ;;
esac

if command -v node >/dev/null 2>&1; then
  { cause=$(node "$CLAUDE_PLUGIN_ROOT/dist/hook.cjs" "$1" 2>&1 >&3); } 3>&1 && exit 0
  status=$?
  problem="crashed with status $status on Node.js $(node --version 2>/dev/null): $(printf '%s\n' "$cause" | cut -c 1-300 | head -n 12)"
  remedy="the person checks that Node.js is 20.19 or later and reinstalls Pawl, or turns it off in /plugin"
else
  problem="cannot run, because Node.js is not on PATH."
  remedy="the person installs Node.js 20.19 or later and restarts Claude Code"
fi

# Without a verdict, block only where Pawl is on: there is a config, or a branch has a ticket.
uses_pawl() {
  top=$(git rev-parse --show-toplevel) && common=$(git rev-parse --git-common-dir) || return
  [ -f "$top/.claude/pawl.yaml" ] || [ -f "$common/../.claude/pawl.yaml" ] ||
    [ -f "$common/pawl/local" ] || [ -n "$(find "$common/pawl/branches" -type f)" ]
}
uses_pawl 2>/dev/null || exit 0

# With status 2 the hook has itself given the cause and a remedy, as for a full disk.
if [ "${status:-}" = 2 ]; then
  printf '%s\n' "$cause" >&2
else
  printf 'pawl: the %s hook %s\nNext: %s.\n' "$1" "$problem" "$remedy" >&2
fi
# Status 2 refuses the action. Elsewhere it would lock the person out of the prompt, or loop a stop.
case $1 in guard-* | typed-command) exit 2 ;; *) exit 1 ;; esac
