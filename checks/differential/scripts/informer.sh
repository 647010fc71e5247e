show node "$HELPERS/informer.js" | sed "s|$HELPERS/||"
