"""One file an instrument. `questionnaires.catalogue` lists those in use."""
