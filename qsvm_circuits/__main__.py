"""``python -m qsvm_circuits`` is the ``qsvm`` command."""

import sys

from qsvm_circuits.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
