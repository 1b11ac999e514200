//# allFunctionsCalledOnLoad
var e="assets/star-e4d548c457.svg";export{e as a};
