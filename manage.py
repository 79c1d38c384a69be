#!/usr/bin/env python
from riskportal.cli import main

if __name__ == "__main__":
    main()
