package text

import (
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// The grammar knows no operation: every instruction has one shape, which the op table gives a meaning.

var grammar = sync.OnceValue(func() *participle.Parser[fileNode] {
	return participle.MustBuild[fileNode](participle.Lexer(&tokenizer{}), participle.UseLookahead(1))
})

type fileNode struct {
	Stage     string        `parser:"Newline* ('stage' @('raw' | 'generic' | 'specialized'))?"`
	Types     []*typeDecl   `parser:"( @@"`
	Functions []*funcDecl   `parser:"| @@"`
	Globals   []*globalDecl `parser:"| @@"`
	Tables    []*tableDecl  `parser:"| @@ | Newline )*"`
}

type attributeNode struct {
	Pos      lexer.Position
	Name     string `parser:"@Word"`
	Argument string `parser:"@(Word | String)?"`
}

type typeDecl struct {
	Pos        lexer.Position
	Keyword    string             `parser:"@('struct' | 'enum' | 'class' | 'protocol' | 'extension')"`
	Attributes []*attributeNode   `parser:"('[' @@ (',' @@)* ']')?"`
	Name       string             `parser:"@Word @('.' Word)*"`
	Params     []string           `parser:"('<' @Word (',' @Word)* '>')?"`
	Inherits   []*typeNode        `parser:"(':' @@ (',' @@)*)?"`
	Where      []*requirementNode `parser:"('where' @@ (',' @@)*)?"`
	Members    []*memberNode      `parser:"'{' (@@ | Newline)* '}'"`
}

type memberNode struct {
	Pos      lexer.Position
	Indirect bool          `parser:"@'indirect'?"`
	Keyword  string        `parser:"@('var' | 'let' | 'case' | 'typealias' | 'associatedtype' | 'witness' | 'override' | 'deinit')"`
	Name     string        `parser:"@(Word | Block | Symbol)?"`
	Target   *instanceNode `parser:"( '=' @@"`
	Type     *typeNode     `parser:"| (':' | '=')? @@ )?"`
}

type instanceNode struct {
	Pos      lexer.Position
	Symbol   string      `parser:"(?! '@box' | '@weak' | '@unowned') @Symbol"`
	TypeArgs []*typeNode `parser:"('<' @@ (',' @@)* '>')?"`
}

type requirementNode struct {
	Left     *typeNode `parser:"@@"`
	SameType bool      `parser:"(@'==' | ':')"`
	Right    *typeNode `parser:"@@"`
}

type typeNode struct {
	Pos     lexer.Position
	Wrapper string         `parser:"( @('@box' | '@weak' | '@unowned' | 'inout')"`
	Wrapped *typeNode      `parser:"  @@"`
	Parts   []*postfixType `parser:"| 'any'? @@ ('&' @@)* )"`
}

type postfixType struct {
	Pos      lexer.Position
	Name     *nameNode     `parser:"( @@"`
	Element  *typeNode     `parser:"| '[' @@"`
	Value    *typeNode     `parser:"  (':' @@)? ']'"`
	Tuple    *tupleNode    `parser:"| @@ )"`
	Suffixes []*typeSuffix `parser:"@@*"`
}

type nameNode struct {
	Pos  lexer.Position
	Name string      `parser:"@Word"`
	Args []*typeNode `parser:"('<' @@ (',' @@)* '>')?"`
}

type typeSuffix struct {
	Optional bool      `parser:"  @'?'"`
	Member   *nameNode `parser:"| '.' @@"`
}

// tupleNode is a function type if it has a Result.
type tupleNode struct {
	Elements []*elementNode `parser:"'(' (@@ (',' @@)*)? ')'"`
	Throws   *throwsNode    `parser:"@@?"`
	Result   *typeNode      `parser:"('->' @@)?"`
}

type elementNode struct {
	Label string    `parser:"((?= Word ':') @Word ':')?"`
	Type  *typeNode `parser:"@@"`
}

type throwsNode struct {
	Keyword bool      `parser:"@'throws'"`
	Type    *typeNode `parser:"('(' @@ ')')?"`
}

type funcDecl struct {
	Pos        lexer.Position
	Attributes []*attributeNode   `parser:"'func' ('[' @@ (',' @@)* ']')?"`
	Symbol     string             `parser:"@Symbol"`
	Generics   []string           `parser:"('<' @Word (',' @Word)* '>')?"`
	Params     []*paramNode       `parser:"'(' (@@ (',' @@)*)? ')'"`
	Throws     *throwsNode        `parser:"@@?"`
	Yields     *passedNode        `parser:"('yields' @@)?"`
	Result     *typeNode          `parser:"('->' @@)?"`
	Where      []*requirementNode `parser:"('where' @@ (',' @@)*)?"`
	Blocks     []*blockNode       `parser:"('{' Newline* @@+ '}')?"`
}

type paramNode struct {
	Pos    lexer.Position
	Value  string      `parser:"@Value ':'"`
	Passed *passedNode `parser:"@@"`
}

type passedNode struct {
	Convention string    `parser:"@('owned' | 'inout')?"`
	Type       *typeNode `parser:"@@"`
}

type blockNode struct {
	Pos    lexer.Position
	Label  string            `parser:"@Block"`
	Params []*blockParamNode `parser:"('(' @@ (',' @@)* ')')? ':' Newline*"`
	Insts  []*instNode       `parser:"@@*"`
}

type blockParamNode struct {
	Pos      lexer.Position
	Value    string    `parser:"@Value ':'"`
	Borrowed bool      `parser:"@'borrowed'?"`
	Type     *typeNode `parser:"@@"`
}

type instNode struct {
	Pos        lexer.Position
	Results    []string         `parser:"(@Value (',' @Value)* '=')?"`
	Op         string           `parser:"@Word"`
	Attributes []*attributeNode `parser:"('[' @@ (',' @@)* ']')?"`
	Operands   []*operandNode   `parser:"(@@ (',' @@)*)?"`
	Types      []*resultNode    `parser:"(':' @@ (',' @@)*)? Newline+"`
}

type resultNode struct {
	Token   bool      `parser:"( @'token'"`
	Address bool      `parser:"| @'*'?"`
	Type    *typeNode `parser:"  @@ )"`
}

type operandNode struct {
	Pos     lexer.Position
	Slot    string        `parser:"( 'slot' @Symbol"`
	Value   string        `parser:"| @Value"`
	Symbol  *instanceNode `parser:"| @@"`
	Block   string        `parser:"| @Block"`
	Builtin string        `parser:"| @Word"`
	Number  string        `parser:"| @Number"`
	Text    string        `parser:"| @String"`
	Type    *typeNode     `parser:"| '<' @@ '>'"`
	Member  string        `parser:"| '.' @(Word | Block | Number)"`
	Target  string        `parser:"  ((?= ':' Block) ':' @Block)? )"`
	Applied bool          `parser:"(@'('"`
	Args    []string      `parser:"  (@Value (',' @Value)*)? ')')?"`
}

type globalDecl struct {
	Pos      lexer.Position
	Keyword  string      `parser:"@('let' | 'var')"`
	Symbol   string      `parser:"@Symbol ':'"`
	Type     *typeNode   `parser:"@@"`
	Init     string      `parser:"('=' @Symbol)?"`
	Constant []*instNode `parser:"('{' Newline* @@+ '}')?"`
}

// tableDecl is a slot or, without a Symbol, the table of deinits.
type tableDecl struct {
	Pos      lexer.Position
	Symbol   string       `parser:"( 'slot' @Symbol ':'"`
	Receiver *typeNode    `parser:"  @@ | 'deinits' )"`
	Entries  []*entryNode `parser:"'{' (@@ | Newline)* '}'"`
}

type entryNode struct {
	Pos    lexer.Position
	Type   *typeNode `parser:"@@ ':'"`
	Symbol string    `parser:"@Symbol"`
}
