module swc

go 1.26.8
