"""Run the command line: `python3 -m wordglass`."""

import sys

from .cli import main

sys.exit(main())
