perks: {}
