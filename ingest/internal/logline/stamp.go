package logline

import (
	"math"
	"strconv"
	"strings"
	"time"

	"triage/ingest/internal/record"
	"triage/ingest/internal/text"
	"triage/internal/zone"
)

func isDigit(c byte) bool { return c-'0' <= 9 }

// digits reads exactly n digits at s[at:], or returns -1.
func digits(s string, at, n int) int {
	if at+n > len(s) {
		return -1
	}
	value := 0
	for i := at; i < at+n; i++ {
		if !isDigit(s[i]) {
			return -1
		}
		value = value*10 + int(s[i]-'0')
	}
	return value
}

// fraction reads the ".123" that may start s.
func fraction(s string) (micros int64, rest string) {
	if len(s) < 2 || s[0] != '.' && s[0] != ',' || !isDigit(s[1]) {
		return 0, s
	}
	i := 1
	for scale := int64(1e5); i < len(s) && isDigit(s[i]); i, scale = i+1, scale/10 {
		micros += int64(s[i]-'0') * scale
	}
	return micros, s[i:]
}

func timeOfDay(s string) (micros int64, rest string, ok bool) {
	hour, minute, second := digits(s, 0, 2), digits(s, 3, 2), digits(s, 6, 2)
	if hour < 0 || minute < 0 || second < 0 || s[2] != ':' || s[5] != ':' {
		return 0, s, false
	}
	micros, rest = fraction(s[8:])
	return micros + int64(hour*3600+minute*60+second)*1e6, rest, true
}

// midnight counts the days since 1970 directly, because time.Date costs more than the rest of a stamp.
func midnight(year, month, day int) int64 {
	const daysBefore1970 = 719468
	if month <= 2 {
		year, month = year-1, month+12
	}
	days := year*365 + year/4 - year/100 + year/400 + (153*(month-3)+2)/5 + day - 1 - daysBefore1970
	return int64(days) * 24 * 3600 * 1e6
}

// ParseTime reads a whole value: a date as logs, kubectl and log viewers write it, or a count since 1970.
func ParseTime(s string) record.Stamp {
	if stamp, _, ok := isoStamp(s); ok {
		return stamp
	}
	if count, err := strconv.ParseFloat(s, 64); err == nil {
		return epochStamp(count)
	}
	if s == "" || isDigit(s[0]) {
		return record.Stamp{}
	}
	if t, err := time.Parse(time.RFC1123Z, s); err == nil && t.Year() > 1970 {
		return record.At(t)
	}
	if t, err := time.Parse("Jan 2, 2006 @ 15:04:05", s); err == nil { // Kibana
		return record.Stamp{Clock: record.Local, Micros: t.UnixMicro()}
	}
	return record.Stamp{}
}

// epochStamp tells the unit of a count by its size.
func epochStamp(count float64) record.Stamp {
	const year2001, year2100 = 1e9, 4.1e9
	for _, perSecond := range []float64{1, 1e3, 1e6, 1e9} {
		if seconds := count / perSecond; seconds > year2001 && seconds < year2100 {
			return record.Stamp{Clock: record.Zoned, Micros: int64(math.Round(seconds * 1e6))}
		}
	}
	return record.Stamp{}
}

func isoStamp(s string) (stamp record.Stamp, rest string, ok bool) {
	year, month, day := digits(s, 0, 4), digits(s, 5, 2), digits(s, 8, 2)
	if year < 0 || month < 1 || day < 1 || len(s) < 19 || s[4] != s[7] || s[4] != '-' && s[4] != '/' || s[10] != 'T' && s[10] != ' ' {
		return stamp, s, false
	}
	micros, rest, ok := timeOfDay(s[11:])
	if !ok {
		return stamp, s, false
	}
	clock, offset, rest := zoneAfter(rest)
	if year <= 1970 {
		return stamp, rest, true
	}
	return record.Stamp{Clock: clock, Micros: midnight(year, month, day) + micros - offset}, rest, true
}

func zoneAfter(s string) (clock record.Clock, offset int64, rest string) {
	if strings.HasPrefix(s, "Z") {
		return record.Zoned, 0, s[1:]
	}
	z := strings.TrimPrefix(s, " ")
	if hours := digits(z, 1, 2); hours >= 0 && (z[0] == '+' || z[0] == '-') {
		rest = strings.TrimPrefix(z[3:], ":")
		minutes := digits(rest, 0, 2)
		if minutes >= 0 {
			rest = rest[2:]
		}
		offset = int64(hours*3600+max(minutes, 0)*60) * 1e6
		if z[0] == '-' {
			offset = -offset
		}
		return record.Zoned, offset, strings.TrimPrefix(rest, " UTC")
	}
	if text.HasAnyPrefix(z, "UTC", "GMT") {
		return record.Zoned, 0, z[3:]
	}
	name, _, _ := strings.Cut(z[:min(len(z), len("AEST "))], " ")
	if strings.HasSuffix(name, "T") || name == "MSK" || strings.HasPrefix(name, "WI") {
		if east, known := zone.Offset(name); known {
			return record.Zoned, east.Microseconds(), z[len(name):]
		}
		if zone.Ambiguous(name) {
			return record.Local, 0, z[len(name):]
		}
	}
	return record.Local, 0, s
}

// monthStarts are the first letters of each month's name in the languages that pastes arrive in.
var monthStarts = [12]string{
	"jan ene gen led sty янв tam oca", "feb fév fev úno lut фев hel şub", "mar mär mrt bře мар maa", "apr avr abr dub kwi апр huh nis",
	"may mai mag mei maj kvě мая май tou", "jun juin giu čen cze июн kes haz", "jul juil lug čec lip июл hei tem", "aug aoû ago srp sie авг elo ağu",
	"sep set zář wrz сен syy eyl", "oct okt ott out říj paź окт lok eki", "nov lis ноя kas", "dec dez déc dic pro gru дек jou ara des",
}

// monthNumber returns 0 for a name that it does not know.
func monthNumber(name string) int {
	const english = "JanFebMarAprMayJunJulAugSepOctNovDec"
	for at := 0; at < len(english) && len(name) == 3; at += 3 {
		if english[at] == name[0] && english[at+1] == name[1] && english[at+2] == name[2] {
			return at/3 + 1
		}
	}
	if number, err := strconv.Atoi(strings.TrimRight(name, "月월")); err == nil && number >= 1 && number <= 12 {
		return number
	}
	name = strings.ToLower(name)
	for i, starts := range monthStarts {
		if text.HasAnyPrefix(name, strings.Fields(starts)...) {
			return i + 1
		}
	}
	return 0
}

// syslogStamp reads "Mar 14 09:30:00", in any language, and the year that dmesg -T adds.
func syslogStamp(s string) (stamp record.Stamp, rest string, ok bool) {
	const longestMonth = 12
	space := strings.IndexByte(s[:min(len(s), longestMonth+1)], ' ')
	if space < 2 || holdsOneOf(s[:space], &notInMonth) {
		return stamp, s, false
	}
	rest = text.Dedent(s[space:])
	day, width := digits(rest, 0, 2), 2
	if day < 0 {
		day, width = digits(rest, 0, 1), 1
	}
	if day < 1 || !strings.HasPrefix(rest[width:], " ") {
		return stamp, s, false
	}
	micros, rest, ok := timeOfDay(rest[width+1:])
	if !ok {
		return stamp, s, false
	}
	month := monthNumber(s[:space])
	if month == 0 {
		return stamp, rest, true
	}
	if year := digits(rest, 1, 4); year > 1970 && strings.HasPrefix(rest[5:], "]") {
		return record.Stamp{Clock: record.Local, Micros: midnight(year, month, day) + micros}, rest[5:], true
	}
	return record.Stamp{Clock: record.Yearless, Micros: midnight(record.YearlessYear, month, day) + micros}, rest, true
}

// seconds reads "1741944600.000000".
func seconds(s string) (micros int64, width int, rest string) {
	for width < len(s) && width < 12 && isDigit(s[width]) {
		width++
	}
	part, rest := fraction(s[width:])
	if width == 0 || len(s)-len(rest)-width < 4 {
		return 0, 0, s
	}
	whole, _ := strconv.ParseInt(s[:width], 10, 64)
	return whole*1e6 + part, width, rest
}

// stampForm tells the stamps apart that say something about what follows them.
type stampForm uint8

const (
	noStamp stampForm = iota
	syslogForm
	kernelForm
	otherForm
)

// leadingStamp reads the time stamp that starts s, and the one space after it.
func leadingStamp(s string) (stamp record.Stamp, form stampForm, rest string) {
	if len(s) < 8 {
		return stamp, noStamp, s
	}
	if s[0] == '[' {
		stamp, form, rest = bracketedStamp(s[1:])
	} else {
		stamp, form, rest = bareStamp(s)
		rest = strings.TrimPrefix(rest, ":")
	}
	if form == noStamp || rest != "" && rest[0] != ' ' && rest[0] != '\t' && s[0] != '[' {
		return record.Stamp{}, noStamp, s
	}
	if rest != "" && (rest[0] == ' ' || rest[0] == '\t') {
		rest = rest[1:]
	}
	return stamp, form, rest
}

func bareStamp(s string) (record.Stamp, stampForm, string) {
	if len(s) > 4 && s[3] == ' ' && text.HasAnyPrefix(s, "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun") {
		s = s[4:]
	}
	if stamp, rest, ok := isoStamp(s); ok {
		return stamp, otherForm, rest
	}
	if stamp, rest, ok := syslogStamp(s); ok {
		return stamp, syslogForm, rest
	}
	if micros, width, rest := seconds(s); width == 10 {
		return record.Stamp{Clock: record.Zoned, Micros: micros}, otherForm, rest
	}
	if _, rest, ok := timeOfDay(s); ok {
		return record.Stamp{}, otherForm, rest
	}
	return record.Stamp{}, noStamp, s
}

func bracketedStamp(s string) (record.Stamp, stampForm, string) {
	const longest = 48
	end := strings.IndexByte(s[:min(len(s), longest)], ']')
	if end < 0 {
		return record.Stamp{}, noStamp, s
	}
	if micros, width, _ := seconds(text.Dedent(s[:end])); width > 0 && width < 10 {
		return record.Stamp{Clock: record.Uptime, Micros: micros}, kernelForm, s[end+1:]
	}
	stamp, form, rest := bareStamp(s[:end+1])
	switch {
	case form == noStamp || rest != "]":
		return stamp, noStamp, s
	case form == syslogForm && s[end-8] == ':':
		return stamp, kernelForm, s[end+1:] // dmesg -T; Apache's stamp has a fraction there
	}
	return stamp, otherForm, s[end+1:]
}

// StartsWithStamp reports whether s starts with a time stamp.
func StartsWithStamp(s string) bool {
	_, form, _ := leadingStamp(s)
	return form != noStamp
}

// HasTimeOfDay reports whether one of the first words of s has a time of day, as the stamps do that are not read.
func HasTimeOfDay(s string) bool {
	const reach = 80
	for at := 2; at < min(len(s), reach); at++ {
		if s[at] == ':' {
			if _, _, ok := timeOfDay(s[at-2:]); ok {
				return true
			}
		}
	}
	return false
}
