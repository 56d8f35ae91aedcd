# Poetry installs into an active conda environment, or into Python itself when told to make no environment.
case $1 in install | sync)
  found=$("$real" env info --path 2>/dev/null)
  python=${found:+$found/bin/python3}
  [ -n "$found" ] || [ "$("$real" config virtualenvs.create)" != false ] || python=python3
  if [ -n "$python" ] && [ ! -f "$found/pyvenv.cfg" ]; then
    "$python" -c 'import pawl_installs; pawl_installs.make_environment("python")' || exit
    export VIRTUAL_ENV="$prefix" CONDA_DEFAULT_ENV=
  fi
esac
exec "$real" "$@"
