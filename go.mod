module github.com/breakthrough/breakthrough

go 1.26
