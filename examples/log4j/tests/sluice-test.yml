pipeline: ../pipeline.json
multiline: '^\d{4}-\d\d-\d\d '
