module wordladder

go 1.26
