"""Where each person and line of a family tree goes. It knows people only by number.

Partners stand side by side in a block, and each block hangs beneath one pair of parents, which
makes branches. Branches that a marriage joins are put side by side in a chart. Where the line
between them would be too long to follow, or would not go down one row, the child is shown twice.
"""
