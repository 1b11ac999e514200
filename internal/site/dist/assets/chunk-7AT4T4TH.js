//# allFunctionsCalledOnLoad
var a="assets/party-popper-16b08a7be0.svg";export{a};
