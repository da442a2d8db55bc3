"""The screen of a refereed game. Only the packages named for rulesets, and `registry`, know any ruleset."""
