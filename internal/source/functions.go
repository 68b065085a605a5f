package source

import "slices"

// A Function is one that a driver could call: at the top of its file, or a method of a class that is.
type Function struct {
	Name   string
	Line   int
	Class  string // "" if it has none
	Bare   bool   // It is a method that was copied without its class.
	Params []Param
	Result string // its declared type, if it has one
}

// A Param is a parameter other than self.
type Param struct {
	Name     string
	Type     string // as declared, if it is
	Optional bool
}

// controlWords can stand before a parenthesis and a brace, as the name of a function does.
var controlWords = []string{"if", "for", "while", "switch", "catch", "function", "return", "constructor"}

func (p Program) functions() []Function {
	if p.Language == Python {
		return p.pythonFunctions()
	}
	return p.bracedFunctions()
}

func (p Program) pythonFunctions() (found []Function) {
	class, methodColumn := "", 0
	for at, t := range p.tokens {
		switch {
		case t.text == "class" && t.column == 0:
			class, methodColumn = p.textAt(at+1), 0
			continue
		case t.text != "def" || p.textAt(at+2) != "(":
			continue
		case t.column == 0:
			class = ""
		case class != "" && (methodColumn == 0 || t.column <= methodColumn):
			methodColumn = t.column
		default:
			continue // It is inside another function.
		}
		f := Function{Name: p.textAt(at + 1), Line: t.line, Class: class, Params: p.params(at + 2)}
		if len(f.Params) > 0 && (f.Params[0].Name == "self" || f.Params[0].Name == "cls") {
			f.Params, f.Bare = f.Params[1:], class == ""
		}
		if arrow := p.closing(at+2) + 1; p.textAt(arrow) == "-" && p.textAt(arrow+1) == ">" {
			f.Result = p.between(arrow+2, p.next(arrow, ":"))
		}
		found = append(found, f)
	}
	return found
}

// next returns the index of the first token with some text from an index on, or the number of tokens.
func (p Program) next(from int, text string) int {
	for from < len(p.tokens) && p.tokens[from].text != text {
		from++
	}
	return from
}

func (p Program) bracedFunctions() (found []Function) {
	class, depth := "", 0
	for at, t := range p.tokens {
		switch {
		case t.text == "{":
			depth++
		case t.text == "}":
			depth--
			if depth == 0 {
				class = ""
			}
		case depth == 0 && p.startsClass(at):
			class = p.textAt(at + 1)
		case t.isName() && (depth == 0 || depth == 1 && class != ""):
			if f, isHeading := p.heading(at, class); isHeading {
				found = append(found, f)
			}
		}
	}
	return found
}

func (p Program) startsClass(at int) bool {
	isKeyword := p.textAt(at) == "class" || p.textAt(at) == "struct" && p.Language == CPlusPlus
	return isKeyword && !slices.Contains([]string{";", ">", ","}, p.textAt(at+2))
}

// heading reads the function whose name is at an index, if one is.
func (p Program) heading(name int, class string) (f Function, isHeading bool) {
	open := name + 1
	isAssigned := p.Language == JavaScript && p.textAt(open) == "="
	if isAssigned {
		open++
	}
	if isAssigned && p.textAt(open) == "function" {
		open = p.next(open, "(")
	}
	if p.textAt(open) != "(" || slices.Contains(controlWords, p.textAt(name)) {
		return f, false
	}
	f = Function{Name: p.textAt(name), Line: p.tokens[name].line, Class: class, Params: p.params(open)}
	after := p.closing(open) + 1
	switch p.Language {
	case Go:
		f.Result = p.between(after, p.next(after, "{"))
		return f, p.textAt(name-1) == "func"
	case JavaScript:
		isDeclared := p.textAt(name-1) == "function"
		f.Bare = class == "" && !isAssigned && !isDeclared
		isArrow := p.textAt(after) == "=" && p.textAt(after+1) == ">"
		return f, (p.textAt(after) == "{" || isArrow) && (!isDeclared || p.textAt(name-2) != "=")
	}
	f.Bare, f.Result = class == "" && p.Language == Java, p.resultBefore(name)
	return f, slices.Contains([]string{"{", "const", "noexcept", "throws", "override"}, p.textAt(after))
}

// resultBefore returns the type and modifiers that stand before a name in Java or C++.
func (p Program) resultBefore(name int) string {
	first := name
	for first > 0 && !slices.Contains([]string{";", "{", "}", "public", "private"}, p.textAt(first-1)) {
		first--
	}
	return p.between(first, name)
}

// params reads the parameters that follow an opening parenthesis.
func (p Program) params(open int) (params []Param) {
	end, first, depth := p.closing(open), open+1, 0
	for at := first; at <= end; at++ {
		switch text := p.textAt(at); {
		case at == end || text == "," && depth == 0:
			if first < at {
				params = append(params, p.param(first, at))
			}
			first = at + 1
		case text == "(" || text == "[" || text == "{" || text == "<":
			depth++
		case text == ")" || text == "]" || text == "}" || text == ">":
			depth--
		}
	}
	return params
}

func (p Program) param(first, end int) Param {
	param := Param{Name: p.textAt(first)}
	if equals := p.next(first, "="); equals < end {
		param.Optional, end = true, equals
	}
	switch p.Language {
	case Python:
		param.Type = p.between(first+2, end)
	case Go:
		param.Type = p.between(first+1, end)
	case Java, CPlusPlus:
		param.Name, param.Type = p.textAt(end-1), p.between(first, end-1)
	}
	return param
}
