package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"swc/internal/driver"
	"swc/internal/packages"
	"swc/internal/program"
)

type layoutCommand struct {
	Repr string `enum:"swift,packed,columns,c" default:"swift" help:"The representation: swift, or packed, columns or c as in the module Representations."`
	sourceFlags
}

var representations = map[string]driver.Representation{
	"swift": driver.Standard, "packed": driver.Packed, "columns": driver.Columns, "c": driver.C,
}

func (*layoutCommand) Help() string {
	return "The last argument is the type, such as Point, 'Pair<Line>?' or 'any Drawable'."
}

func (c *layoutCommand) Run(ctx context.Context) error {
	last := len(c.Inputs) - 1
	if last < 0 || strings.HasSuffix(c.Inputs[last], ".swift") {
		return errors.New("name a type after the sources, as in `swc layout shapes.swift Point`")
	}
	written := c.Inputs[last]
	c.Inputs = c.Inputs[:last]
	opts, err := c.load(ctx, c.toDraw)
	if err != nil {
		return err
	}
	drawn, err := driver.Layout(ctx, opts, written, representations[c.Repr])
	if err == nil {
		_, err = fmt.Print(drawn)
	}
	return err
}

// toDraw prefers a package's executable, whose calls decide what the tables hold.
func (c *layoutCommand) toDraw(ctx context.Context, w *packages.Workspace) (program.Program, error) {
	if c.Product == "" && c.Target == "" && len(w.Executables()) == 1 {
		return c.toRun(ctx, w)
	}
	return c.toCheck(ctx, w)
}
