#!/bin/sh
# Prints how many instructions each kernel of the counters runs for an item on arm64, in Go and in NEON.
# It counts them in qemu-user's trace of BenchmarkKernels, so it says nothing of their time.
# It needs qemu-aarch64, which is in Debian's qemu-user.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
GOOS=linux GOARCH=arm64 go test -c -o "$work/test" ./solver/queens/internal/kernel

# Only the package's own code is traced, which is many times faster.
code=$(go tool nm -n -size "$work/test" | awk '
	$3 ~ /^[Tt]$/ && $4 ~ /internal\/kernel\./ { printf "%s0x%s+%d", comma, $1, $2; comma = "," }')

# trace BENCHMARK CALLS prints the number of instructions that ran in package kernel.
# qemu lists a block of instructions when it first meets it, and names it whenever it runs.
trace() {
	qemu-aarch64 -d in_asm,exec,nochain -dfilter "$code" "$work/test" -test.run '^$' -test.bench "$1" -test.benchtime "$2x" 2>&1 >"$work/out" | awk '
		function address(hex) { gsub(/^(0x)?0*|:/, "", hex); return hex }
		/^IN:/ { start = "" }
		/^0x/ && start == "" { start = address($1); size[start] = 0 }
		/^0x/ { size[start]++ }
		/^Trace/ { split($4, fields, "/"); total += size[address(fields[2])] }
		END { print total }'
}

# The difference between eleven calls and one leaves out the making of the data.
for kernel in Tally Select Scatter Cross Or Dot Transpose Tabulate Match Expand; do
	for set in go neon; do
		one=$(trace "Kernels/^$kernel\$/$set" 1)
		eleven=$(trace "Kernels/^$kernel\$/$set" 11)
		awk -v ten=$((eleven - one)) '$NF == "items/op" { printf "%-36s %7.2f\n", $1, ten / 10 / $(NF - 1) }' "$work/out"
	done
done
