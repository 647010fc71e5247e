verbs: [get, list, watch, create, update]
