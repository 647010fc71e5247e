title: Admission
story: Defaults, plugins, policies and webhooks change the object or refuse it.
order: 70
