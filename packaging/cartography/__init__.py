"""What `draw_maps.py` draws with. A point is a complex number: x across, y down."""
