"""The `qsvm` command, one module a subcommand."""
