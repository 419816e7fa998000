//go:build !amd64 || purego

package kernel

// Best is the fastest set that this CPU can run.
var Best = Plain
