"""What a fight is under any rule system. Each system passes in the rules that are its own."""
