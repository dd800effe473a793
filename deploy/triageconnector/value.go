package triageconnector

import (
	"strconv"
	"strings"

	"go.opentelemetry.io/collector/pdata/pcommon"
)

// textOf gives a map as JSON. A list of numbers is how journalctl gives the bytes of a message that has colours in it.
func textOf(value pcommon.Value) string {
	switch value.Type() {
	case pcommon.ValueTypeBytes:
		return string(value.Bytes().AsRaw())
	case pcommon.ValueTypeSlice:
		var text []byte
		for _, item := range value.Slice().All() {
			if kind := item.Type(); kind == pcommon.ValueTypeInt || kind == pcommon.ValueTypeDouble {
				text = append(text, byte(numberOf(item)))
			} else {
				text = append(append(text, item.AsString()...), '\n')
			}
		}
		return strings.TrimSuffix(string(text), "\n")
	}
	return value.AsString()
}

// numberOf is zero for what is no whole number.
func numberOf(value pcommon.Value) int {
	if value.Type() == pcommon.ValueTypeInt {
		return int(value.Int())
	}
	number, _ := strconv.Atoi(value.AsString())
	return number
}

// valueAt follows a path through maps. The value is empty when there is none.
func valueAt(m pcommon.Map, path ...string) pcommon.Value {
	value, found := m.Get(path[0])
	switch {
	case found && len(path) == 1:
		return value
	case found && value.Type() == pcommon.ValueTypeMap:
		return valueAt(value.Map(), path[1:]...)
	}
	return pcommon.NewValueEmpty()
}
