title: Authorization
story: May this user do that?
order: 60
