# What .gw needs beyond the other formats.
