# Example Prometheus rules for a gateway of collectors, or for hosts that run triage.service, scraped as the job "triage".
# A gateway's series have the label "host", and a follower's have only "instance".
# A failure that happened once stays active, since nothing shows that it is over, so the rules ask for a recent match.
groups:
  - name: triage
    rules:
      - alert: TriageFinding
        expr: |
          triage_findings_active{severity=~"critical|error"} > 0
          and time() - triage_last_match_timestamp_seconds < 3600
        annotations:
          summary: '{{ $labels.signature }} on {{ or $labels.host $labels.instance }}'
          description: >-
            {{ if $labels.host }}The evidence and the advice are in the log record whose triage.signature is {{ $labels.signature }}
            and whose triage.host is {{ $labels.host }}.{{ else }}The follower has printed the evidence and the advice
            to the journal, as the unit triage.{{ end }} For the advice alone: triage explain {{ $labels.signature }}

      - alert: TriageFindingOnSeveralHosts
        expr: |
          count by (signature, severity) (
            triage_findings_active{severity=~"critical|error"} > 0
            and time() - triage_last_match_timestamp_seconds < 3600
          ) >= 2
        annotations:
          summary: '{{ $labels.signature }} on {{ $value }} hosts'
          description: 'Look for what the hosts share. For the advice: triage explain {{ $labels.signature }}'

      - alert: TriageFollowerDown
        expr: up{job="triage"} == 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: 'The follower or gateway {{ $labels.instance }} does not answer'
          description: 'No finding comes from it until it runs again.'

      - alert: TriageAgentSilent
        expr: max by (host) (max_over_time(triage_records_total[1h])) unless max by (host) (triage_records_total)
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: 'The collector of {{ $labels.host }} has stopped reporting'
          description: 'The host is gone, or its collector is down or cannot reach the gateway. This alert ends after an hour.'
