# uv has no variable for a prefix, and looks at Python without its user site.
command= system= python=${UV_PYTHON-} last=
for word; do
  case $last in -p | --python) python=$word ;; esac
  case $word in
    --system) system=--system ;;
    --python=*) python=${word#*=} ;;
    -t | --target* | --prefix*) exec "$real" "$@" ;;
    -*) ;;
    *) command="$command$word " ;;
  esac
  last=$word
done
case $command in "pip install "* | "pip sync "* | "pip uninstall "*)
  found=$("$real" python find --no-project $system ${python:+"$python"} 2>/dev/null)
  [ -f "${found%/*/*}/pyvenv.cfg" ] || exec "$real" "$@" --prefix "$prefix"
esac
exec "$real" "$@"
