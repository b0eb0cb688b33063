package main

import (
	"cmp"
	"context"
	"errors"

	"swc/internal/driver"
)

func (c *buildCommand) diff(ctx context.Context) error {
	if c.EmitIR == nil || stages[*c.EmitIR] != driver.OptimizedIR || c.Depfile != "" {
		return errors.New("--diff needs --emit-ir without a stage, and no --depfile")
	}
	opts, err := c.options(ctx, driver.OptimizedIR)
	if err = cmp.Or(err, checkPassNames([]string{c.Diff})); err != nil {
		return err
	}
	return deliver(cmp.Or(c.Output, standardOutput), 0o666, opts.Program, func() ([]byte, error) { return driver.Diff(ctx, opts, c.Diff) })
}
