"""One package for each ERP, found by its folder. See `simulator.dialect`."""
