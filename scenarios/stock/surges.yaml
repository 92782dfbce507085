surges: {}
