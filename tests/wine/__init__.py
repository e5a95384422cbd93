"""`./run wine`: the Windows build, under Wine."""
