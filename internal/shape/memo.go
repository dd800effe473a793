package shape

// answers is shared by all scans, since nothing but a shape goes into an answer.
var answers Marks

// Question is asked of the shape of a text, and so has one answer for all texts of that shape. It must treat all digits alike.
type Question struct {
	key    Key
	answer func(shape string, variant uint16) uint8
}

// NewQuestion takes a name of its own, and a function whose answers are below 128.
func NewQuestion(name string, answer func(shape string, variant uint16) uint8) *Question {
	return &Question{KeyOf(name), answer}
}

// Ask returns the answer for a text. variant is whatever else the answer depends on.
func (q *Question) Ask(text string, variant uint16) uint8 {
	const answered = 0x80
	var room [192]byte
	key := q.key + Key(variant)
	for rest := text; ; {
		part := room[:min(len(rest), len(room))]
		mask(part, rest[:len(part)])
		if key, rest = key.And(keyOfBytes(part)), rest[len(part):]; rest == "" {
			break
		}
	}
	mark := answers.Get(key)
	if mark == 0 {
		mark = q.answer(Of(text), variant) | answered
		answers.Set(key, mark)
	}
	return mark &^ answered
}

// Test returns a test that is made once for each shape.
func Test(name string, test func(shape string) bool) func(text string) bool {
	q := NewQuestion(name, func(shape string, _ uint16) uint8 {
		if test(shape) {
			return 1
		}
		return 0
	})
	return func(text string) bool { return q.Ask(text, 0) != 0 }
}
