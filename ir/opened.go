package ir

import "swc/ir/types"

// ResolveOpened gives a type from the substituted signature of a call ViaExistential, which may be nil, as the caller
// sees it: each associated type of types.Opened that the receiver's type fixes is replaced.
func ResolveOpened(t, receiver *types.Type) *types.Type {
	if t == nil || !t.HasOpened() {
		return t
	}
	if receiver.Kind == types.KindExistentialMetatype {
		receiver = receiver.Elem()
	}
	for _, c := range receiver.Constraints() {
		t = t.Replace(types.Member(types.Opened, c.Name), c.Type)
	}
	return t
}
