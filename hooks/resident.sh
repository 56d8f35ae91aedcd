# Runs the resident process, and outlives it. The command hooks stand down while this shell lives, so when the process
# dies the mod can finish the calls it has taken on before it hands the next ones back.
exec 3<&0
# Left to itself, V8 lets the heap grow to hold the process above 100 MB.
node --optimize-for-size "$CLAUDE_PLUGIN_ROOT/dist/resident.cjs" <&3 &
trap 'kill -KILL $!' USR1
wait
trap '' USR1
printf '\ngone\n'
while kill -0 "$CLAUDE_PID"; do sleep 1; done
