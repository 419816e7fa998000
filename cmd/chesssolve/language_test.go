package main

import (
	"errors"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"chessdemo/internal/cli/flags"
	"chessdemo/internal/i18n"
)

func everyCommand(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, below := range cmd.Commands() {
		all = append(all, everyCommand(below)...)
	}
	return all
}

func TestEveryCommandAndFlagHasHelp(t *testing.T) {
	root := rootCommand(i18n.English)
	flags.Describe(root, i18n.English)
	for _, cmd := range everyCommand(root) {
		if !strings.Contains(cmd.Short, " ") {
			t.Errorf("%s has no help", cmd.CommandPath())
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if !strings.Contains(flag.Usage, " ") {
				t.Errorf("%s --%s has no help", cmd.CommandPath(), flag.Name)
			}
		})
	}
}

// TestErrorsInChinese also shows that each phrase still reads as its package words it.
func TestErrorsInChinese(t *testing.T) {
	record := func(args string) string {
		printed, err := exec.CommandContext(t.Context(), "chesssolve", strings.Fields("queens count "+args)...).Output()
		if err != nil {
			t.Fatal(err)
		}
		return string(printed)
	}
	first := record("-n 8 --part 1/2")
	english := regexp.MustCompile(`[a-z]+ (a|an|the|is|of|for|not|at) |Flags|[a-z] flag`)
	for _, c := range []struct{ args, stdin, want string }{
		{"knight", "", "缺少命令"},
		{"knight jump", "", `"chesssolve knight" 没有 "jump" 这个命令`},
		{"queens count --wrong", "", "无法识别的选项：--wrong；参见 'chesssolve queens count --help'"},
		{"queens count -x", "", "无法识别的短选项 'x'"},
		{"queens count -n 8 --threads 0", "", `--threads 的值 "0" 无效：应为整数`},
		{"queens count -n 8 --unique=maybe", "", "应为 true 或 false"},
		{"queens count -n 8 --part 3", "", "3/16 这样的形式"},
		{"queens count", "", `缺少必需的选项 "size"`},
		{"queens count -n 28", "", "问题规模过大：n 为 28，而这里的上限是 27"},
		{"queens count -n 32 --block a1 --method colour", "", "按颜色计数时"},
		{"knight distance -n 4x10000000 --from a1 --to b2", "", "最多支持 25000000 个格子"},
		{"knight count -n 1001 --from a1 --to b2", "", "每边最多 1000 格"},
		{"knight path -n 8 --from a1 --to b2 --index 11", "", "--index：最短路径的编号是 1 到 10"},
		{"knight tuor -n 8", "", `"chesssolve knight" 没有 "tuor" 这个命令`},
		{"knight tour -n 1001", "", "每边最多 1000 格"},
		{"knight tour -n 8 --count", "", "最多支持 49 个空格，而这个棋盘的空格数是 64"},
		{"knight tour -n 9 --all", "", "最多支持 64 个空格，而这个棋盘的空格数是 81"},
		{"knight tour -n 1 --block a1", "", "所有格子都有障碍"},
		{"judge uva439 a b", "", "最多接受 2 个参数"},
		{"test boj9663 a.c --seed x", "", "应为整数"},
		{"test boj9663 a.c --time-limit 2", "", "如 2s 或 500ms"},
		{"queens sum", "", "没有可汇总的记录"},
		{"queens sum", "92", "输出的记录，实际是"},
		{"queens sum", first[:len(first)/2], "记录不完整"},
		{"queens sum", strings.Replace(first, "1/2", "2/2", 1), "校验值不符"},
		{"queens sum", first, "共 2 份，缺少 1 份"},
		{"queens sum", first + first, "第 1 份重复了"},
		{"queens sum", first + record("-n 9 --part 2/2"), "属于另一道题"},
		{"render -n 4 -o a.gif --first-step 2 --step 1", "", "不能小于"},
		{"render -n 4 -o a.bmp", "", "扩展名"},
	} {
		cmd := exec.CommandContext(t.Context(), "chesssolve", strings.Fields(c.args+" --lang zh")...)
		cmd.Dir = t.TempDir()
		cmd.Stdin = strings.NewReader(c.stdin)
		_, err := cmd.Output()
		exit, refused := errors.AsType[*exec.ExitError](err)
		if !refused {
			t.Errorf("%s: got %v", c.args, err)
		} else if !strings.Contains(string(exit.Stderr), c.want) || english.Match(exit.Stderr) {
			t.Errorf("%s: got %s", c.args, exit.Stderr)
		}
	}
}
