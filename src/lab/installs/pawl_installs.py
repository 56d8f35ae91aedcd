"""Loaded by every Python that has a user site. Sends what it installs to the prefix that holds this file.

PIP_PREFIX would not do, since pip then still removes the person's install. Nor would PIP_USER, which stops pip in
any virtual environment.
"""
import os
import site
import sys

PREFIX = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def add_persons_user_site():
    """PYTHONUSERBASE now names the prefix, which would hide what they installed with --user."""
    usual = "~/Library/Python/%d.%d" % sys.version_info[:2] if getattr(sys, "_framework", "") else "~/.local"
    base = os.environ.get("PAWL_PERSONS_USER_BASE", os.path.expanduser(usual))
    folder = base + site.getusersitepackages()[len(site.getuserbase()) :]
    if base and not sys.flags.no_user_site and os.path.isdir(folder):
        site.addsitedir(folder)


def make_environment(name):
    """Makes the prefix a virtual environment that also sees all that this Python has. Gives its Python."""
    python = os.path.join(PREFIX, "bin", name)
    real = os.path.realpath(sys.executable)
    with open(os.path.join(PREFIX, "pyvenv.cfg"), "w") as settings:
        settings.write("home = %s\ninclude-system-site-packages = true\n" % os.path.dirname(real))
    if os.path.lexists(python):
        os.remove(python)
    os.symlink(real, python)
    return python


def starts_install(module):
    words = getattr(sys, "argv", None) or [""]
    program = os.path.basename(words[0])
    if module == "pip.__main__" or (module == "pip" and program.startswith("pip")):
        return "install" in words or "uninstall" in words
    return module in ("setuptools", "distutils") and program == "setup.py" and ("develop" in words or "install" in words)


class InstallWatcher:
    """Starts an installer again in that environment, outside which it changes nothing."""

    def find_spec(self, name, path=None, target=None):
        if not starts_install(name):
            return None
        python = make_environment("pawl-python%d.%d" % sys.version_info[:2])
        program = ["-m", "pip"] if sys.argv[0] == "-m" else sys.argv[:1]
        os.execv(python, [python] + program + sys.argv[1:])


add_persons_user_site()
if sys.prefix == getattr(sys, "base_prefix", None):
    sys.meta_path.insert(0, InstallWatcher())
