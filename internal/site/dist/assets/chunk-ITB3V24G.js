//# allFunctionsCalledOnLoad
var t="assets/trophy-aa2a67c777.svg";export{t as a};
