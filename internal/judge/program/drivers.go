package program

import (
	"fmt"
	"path"
	"regexp"
	"strings"
	"text/template"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge/source"
	"chessdemo/internal/judge/spec"
)

// A driver reads the arguments of a function from standard input, calls it, and writes what it
// returns to answerFile. So the function may print what it likes, as it may on LeetCode.
const answerFile = "judge-answer.txt"

// readers are the names by which programs in any of the languages read their input.
var readers = words("scanf scanf_s gets fgets getchar getline fread freopen stdin Stdin Scan Scanf Scanln readFileSync")

// needsDriver reports whether a file has the judge's function, and is not a whole program that reads its own input.
func needsDriver(file source.File, language *Language, f *spec.Function) (bool, error) {
	code := file.Tokens().Code()
	reads := code.HasAny(readers...) || code.Has("cin", ">>") || code.Has("System", ".", "in") || code.Has("input", "(") || code.Has("open", "(")
	runs := code.Has("main", "(") || language.Name == Python || language.Name == JavaScript
	switch {
	case reads && runs:
		return false, nil
	case f != nil && code.HasAny(f.Name, snakeCase(f.Name)):
		return true, nil
	case code.Has("main", "(") || !code.Has("class", "Solution") && !code.Has("impl", "Solution"):
		return false, nil
	case f != nil:
		return false, i18n.New("program.noFunction").Str("Name", file.Name).Str("Function", f.Name)
	}
	return false, i18n.New("program.onlyClass").Str("Name", file.Name)
}

var capital = regexp.MustCompile(`[A-Z]`)

// snakeCase gives a function the name that it has in Rust.
func snakeCase(name string) string { return strings.ToLower(capital.ReplaceAllString(name, "_$0")) }

// driver fills in one of the templates below. In them, {{each "a[#]"}} becomes "a[0], a[1]".
func driver(text string, f *spec.Function) string {
	each := func(pattern string) string {
		arguments := make([]string, f.Arguments)
		for i := range arguments {
			arguments[i] = strings.ReplaceAll(pattern, "#", fmt.Sprint(i))
		}
		return strings.Join(arguments, ", ")
	}
	functions := template.FuncMap{"each": each, "snakeCase": snakeCase, "answerFile": func() string { return answerFile }}
	var filled strings.Builder
	_ = template.Must(template.New("").Funcs(functions).Parse(text)).Execute(&filled, f) // the tests fill in every template
	return filled.String()
}

// withoutMain renames a file's own main, which can only hold its author's tests.
func withoutMain(file source.File) source.File {
	code := file.Tokens().Code()
	i := code.Index("main", "(")
	if i < 0 {
		return file
	}
	return file.Edited(code[i].Prefix("unused_"))
}

const cDriver = `
int main(void) {
	int a[{{.Arguments}}];
	for (int i = 0; i < {{.Arguments}}; i++) scanf("%d", &a[i]);
{{- if .Boards}}
	int count = 0, *sizes = NULL;
	char ***boards = {{.Name}}({{each "a[#]"}}, &count, &sizes);
	FILE *out = fopen("{{answerFile}}", "w");
	fputs("[", out);
	for (int i = 0; i < count; i++) {
		fputs(i ? ",[" : "[", out);
		for (int row = 0; row < sizes[i]; row++) fprintf(out, row ? ",\"%s\"" : "\"%s\"", boards[i][row]);
		fputs("]", out);
	}
	fputs("]\n", out);
{{- else}}
	int answer = {{.Name}}({{each "a[#]"}});
	FILE *out = fopen("{{answerFile}}", "w");
	fprintf(out, "%d\n", answer);
{{- end}}
	return fclose(out);
}`

// cppDriver says signed, since some solutions define int to be long long.
const cppDriver = `
signed main() {
	signed a[{{.Arguments}}];
	for (int i = 0; i < {{.Arguments}}; i++) std::cin >> a[i];
	auto answer = (new Solution())->{{.Name}}({{each "a[#]"}});
	std::ofstream out("{{answerFile}}");
{{- if .Boards}}
	out << "[";
	for (auto &board : answer) {
		out << (&board == &answer[0] ? "[" : ",[");
		for (auto &row : board) out << (&row == &board[0] ? "\"" : ",\"") << row << "\"";
		out << "]";
	}
	out << "]\n";
{{- else}}
	out << answer << "\n";
{{- end}}
	return 0;
}`

// pythonDriver runs the file as a module, so that its own tests under __main__ do not run.
const pythonDriver = `import json, os, sys
scope = {"__name__": "solution", "xrange": range}
for module in "string re collections heapq bisect copy math random itertools functools operator builtins typing".split():
    exec("from %s import *\nimport %s" % (module, module), scope)
exec("import sys\n__name__ = 'solution'", scope)
sys.setrecursionlimit(100000)
path = os.path.join(os.path.dirname(__file__), "main.py")
exec(compile(open(path, "rb").read(), path, "exec"), scope)
classes = [c for c in [scope.get("Solution"), *scope.values()] if isinstance(c, type) and hasattr(c, "{{.Name}}")]
function = classes[0]().{{.Name}} if classes else scope["{{.Name}}"]
answer = function(*map(int, sys.stdin.read().split()))
with open("{{answerFile}}", "w") as out:
    print(json.dumps(answer, separators=(",", ":"), default=list), file=out)
`

// javaDriver is given the classes that name the function, and calls the first that declares it.
const javaDriver = `import java.lang.reflect.*;
import java.util.*;

public class JudgeDriver {
    public static void main(String[] classes) throws Throwable {
        Scanner in = new Scanner(System.in);
        Arrays.sort(classes, Comparator.comparing(name -> !name.endsWith("Solution")));
        for (String name : classes) {
            for (Method method : Class.forName(name).getDeclaredMethods()) {
                if (method.getName().equals("{{.Name}}") && method.getParameterCount() == {{.Arguments}}) {
                    method.setAccessible(true);
                    try (java.io.PrintWriter out = new java.io.PrintWriter("{{answerFile}}")) {
                        out.println(json(method.invoke(create(method.getDeclaringClass()), {{each "in.nextInt()"}})));
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                    return;
                }
            }
        }
        throw new NoSuchMethodException("{{.Name}}");
    }

    static Object create(Class<?> type) throws Exception {
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return constructor.getParameterCount() == 0 ? constructor.newInstance() : constructor.newInstance(create(type.getEnclosingClass()));
    }

    static String json(Object value) {
        if (!(value instanceof List)) {
            return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
        }
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (Object item : (List<?>) value) {
            list.add(json(item));
        }
        return list.toString();
    }
}
`

// withJavaImports adds LeetCode's imports, on a line that is already there.
func withJavaImports(file source.File) source.File {
	const imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
	code := file.Tokens().Code()
	if code.At(0).Is("package") {
		return file.Edited(code.At(code.Index(";")).Suffix(imports))
	}
	return file.Edited(code.At(0).Prefix(imports))
}

const goDriver = `
func main() {
	var a [{{.Arguments}}]int
	for i := range a {
		judgeFmt.Scan(&a[i])
	}
	answer, _ := judgeJSON.Marshal({{.Name}}({{each "a[#]"}}))
	if string(answer) == "null" {
		answer = []byte("[]")
	}
	judgeOS.WriteFile("{{answerFile}}", answer, 0o600)
}
`

// withGoDriver makes a file a main package, and imports the packages that it uses, as LeetCode does.
func withGoDriver(file source.File, f *spec.Function) source.File {
	file = withoutMain(file)
	code := file.Tokens().Code()
	start := `package main; import (judgeFmt "fmt"; judgeJSON "encoding/json"; judgeOS "os"`
	for _, library := range words("bytes container/heap container/list fmt math math/bits slices sort strconv strings") {
		i := code.Index(path.Base(library), ".")
		if i >= 0 && capital.MatchString(code.At(i+2).Text) && !code.HasAny(`"`+library+`"`) {
			start += fmt.Sprintf("; %q", library)
		}
	}
	start += ");"
	if code.At(0).Is("package") {
		file = file.Edited(code[0].Becomes(start), code.At(1).Becomes(""))
	} else {
		file.Text = start + file.Text
	}
	file.Text += driver(goDriver, f)
	return file
}

const javaScriptDriver = `
;import("fs").then(fs => {
  const a = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
  const answer = typeof {{.Name}} === "function" ? {{.Name}}(...a) : new Solution().{{.Name}}(...a);
  fs.writeFileSync("{{answerFile}}", JSON.stringify(answer) + "\n");
});
`

const rustDriver = `
fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let a: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let answer = Solution::{{snakeCase .Name}}({{each "a[#]"}});
    std::fs::write("{{answerFile}}", format!("{:?}\n", answer).replace(", ", ",")).unwrap();
}
`

func withRustDriver(file source.File, f *spec.Function) source.File {
	code := file.Tokens().Code()
	file = withoutMain(file)
	main := driver(rustDriver, f)
	switch {
	case !code.Has("impl", "Solution"):
		main = strings.ReplaceAll(main, "Solution::", "")
	case !code.Has("struct", "Solution"):
		main += "pub struct Solution;\n"
	}
	file.Text += main
	return file
}
