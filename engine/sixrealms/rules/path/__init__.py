"""The Path rules: clichés, pools of d6, and a tally worth five."""
