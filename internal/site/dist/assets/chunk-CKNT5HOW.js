//# allFunctionsCalledOnLoad
var g="assets/chequered-flag-a90d145449.svg";var c="assets/running-shoe-949c77b2da.svg";var n="assets/stopwatch-f7e4cab6dd.svg";export{g as a,c as b,n as c};
