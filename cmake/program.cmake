# The sluice program.
